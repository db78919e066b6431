// The letter that is pressed with Ctrl or Cmd, in lower case. In a layout of another script, such
// as Russian or Greek, that is the letter which its key has in the English layout.
export function shortcutOf({ key, code, ctrlKey, metaKey, altKey }) {
  if (!metaKey && (!ctrlKey || altKey)) return null; // on Windows, AltGr is Ctrl and Alt
  const isLatin = /^[\p{ASCII}\p{Script=Latin}]+$/u.test(key);
  return (isLatin ? key : code.replace(/^Key/, "")).toLowerCase();
}
