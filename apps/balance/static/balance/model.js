// The grid's rows, selection and unsaved edits. Nothing here touches the page.

export const { columns, figures, lines } = JSON.parse(
  document.getElementById("grid-data").textContent,
);

for (const { cells } of lines) for (const cell of Object.values(cells)) cell.published ??= cell.was;

// When sorted by a figure, the rows that make it up stay under the row that has it.
lines.forEach((line, index) => {
  const above = lines[index - 1];
  const inherits = above?.address === line.address && !Object.keys(line.figures).length;
  line.ranks = inherits ? above.ranks : line.figures;
});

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
  return line.ranks[name] ?? null;
}

export function arrange(query, kind) {
  const words = query.toLowerCase().split(/\s+/);
  view.rows = lines.filter((line) => {
    const title = titleOf(line).toLowerCase();
    return (!kind || line.kind === kind) && words.every((word) => title.includes(word));
  });
  if (view.sort) sort(view.sort);
  const row = rowsWithCells(0, 1, 0, columns.length).next().value ?? 0;
  view.anchor = view.focus = [row, Math.max(0, columns.findIndex((_, i) => cellAt(row, i)))];
}

function sort({ name, sign }) {
  view.rows.sort((one, other) => {
    const [a, b] = [sortValue(one, name), sortValue(other, name)];
    if (a === null || b === null) return (a === null) - (b === null); // empty cells go last
    return sign * (typeof a === "number" && typeof b === "number" ? a - b : `${a}`.localeCompare(b));
  });
}

// The rows from `row` on, in one direction, that have a cell between two columns.
export function* rowsWithCells(row, direction, left, right = left) {
  for (; view.rows[row]; row += direction) {
    const { cells } = view.rows[row];
    if (columns.slice(left, right + 1).some((name) => cells[name])) yield row;
  }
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
