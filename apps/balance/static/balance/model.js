// The grid's rows, selection and unsaved edits. Nothing here touches the page.

export const { columns, figures, lines } = JSON.parse(
  document.getElementById("grid-data").textContent,
);

for (const { cells } of lines) for (const cell of Object.values(cells)) cell.published ??= cell.was;

export const view = { rows: lines, sort: null, anchor: [0, 0], focus: [0, 0] };
const history = [];

export const textOf = (cell) => cell.text ?? cell.was;
export const cellAt = (row, column) => view.rows[row]?.cells[columns[column]];
export const titleOf = (line) => [line.record, line.part].filter(Boolean).join(" › ");

export function numberOf(text) {
  const plain = /^[+-]?[1-9]\d*,\d{3}$/.test(text.trim()) ? "" : text.trim().replace(",", ".");
  return plain === "" || !Number.isFinite(Number(plain)) ? null : Number(plain);
}

function sortValue(line, name) {
  if (name === "record" || name === "part") return line[name];
  if (Object.hasOwn(line.cells, name)) {
    return numberOf(textOf(line.cells[name])) ?? (textOf(line.cells[name]) || null);
  }
  return line.figures[name] ?? null;
}

export function arrange(query, kind) {
  const words = query.toLowerCase().split(/\s+/);
  view.rows = lines.filter((line) => {
    const title = titleOf(line).toLowerCase();
    return (!kind || line.kind === kind) && words.every((word) => title.includes(word));
  });
  view.anchor = view.focus = [0, 0];
  if (!view.sort) return;
  const { name, sign } = view.sort;
  view.rows.sort((one, other) => {
    const [a, b] = [sortValue(one, name), sortValue(other, name)];
    if (a === null || b === null) return (a === null) - (b === null); // empty cells go last
    return sign * (typeof a === "number" && typeof b === "number" ? a - b : `${a}`.localeCompare(b));
  });
}

export function bounds() {
  const [rows, across] = [0, 1].map((i) => [view.anchor[i], view.focus[i]].sort((a, b) => a - b));
  return { top: rows[0], bottom: rows[1], left: across[0], right: across[1] };
}

export function selection() {
  const { top, bottom, left, right } = bounds();
  return view.rows.slice(top, bottom + 1).flatMap((line) =>
    columns
      .slice(left, right + 1)
      .map((column) => ({ line, column, cell: line.cells[column] }))
      .filter(({ cell }) => cell),
  );
}

export function write(pairs) {
  history.push(pairs.map(([cell]) => [cell, textOf(cell)]));
  for (const [cell, text] of pairs) Object.assign(cell, { text, fault: null });
}

export function undo() {
  for (const [cell, text] of history.pop() ?? []) Object.assign(cell, { text, fault: null });
}

export function edits() {
  return lines.flatMap((line) =>
    Object.entries(line.cells)
      .filter(([, cell]) => textOf(cell) !== cell.was)
      .map(([column, { was, text }]) => ({ line: line.id, column, was, text })),
  );
}
