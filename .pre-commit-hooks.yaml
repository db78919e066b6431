- id: contentdb-validate
  name: contentdb validate
  description: Checks a game's content files for what would crash it.
  entry: contentdb validate --hook
  language: python
  files: \.json[c5]?$
  # One run sees all the files, because skills.json may rely on config.json.
  require_serial: true
