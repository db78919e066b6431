// The rows that are shown. The server filters and sorts them all, and sends them as they are needed.

import { askForJson } from "./server.js";

const first = JSON.parse(document.getElementById("grid-data").textContent);

export const { figures, hasFiles } = first;
// `rows` are the first of `total`, which is null until the server has counted them.
export const shown = { query: {}, rows: [], columns: [], total: null, stamp: "" };
export const linesById = new Map(); // outlives a filter, and so do the edits in it

export const isComplete = () => shown.rows.length === shown.total;
export const titleOf = (line) => [line.record, line.part].filter(Boolean).join(" › ");

function remember({ cells, ...sent }) {
  const line = linesById.get(sent.id) ?? { cells: Object.create(null) };
  linesById.set(sent.id, Object.assign(line, sent));
  for (const [column, [saved, form, published = saved]] of Object.entries(cells)) {
    Object.assign((line.cells[column] ??= { line, column }), { saved, form, published });
  }
  return line;
}

function take({ lines, columns, total, stamp }, query, earlier) {
  Object.assign(shown, { query, columns, total, stamp, rows: earlier.concat(lines.map(remember)) });
}

const fetchRows = (query, start, stop) => askForJson(`rows/?${new URLSearchParams({ ...query, start, stop })}`);

let queue = Promise.resolve();

// One request at a time, so that answers cannot overtake each other.
function inTurn(work) {
  const result = queue.then(work);
  queue = result.catch(() => {});
  return result;
}

export const BATCH = 150;
export const arrange = (query) => inTurn(async () => take(await fetchRows(query, 0, BATCH), query, []));

export const loadUpTo = (count, onProgress) =>
  inTurn(async () => {
    while (shown.total === null || shown.rows.length < Math.min(count, shown.total)) {
      const { query, rows } = shown;
      const stop = Math.min(Math.max(count, rows.length + BATCH), Number.MAX_SAFE_INTEGER);
      let answer = await fetchRows(query, rows.length, stop);
      const hasMoved = answer.stamp !== shown.stamp; // somebody saved, so positions may differ
      if (hasMoved) answer = await fetchRows(query, 0, stop);
      const earlier = { ...shown };
      take(answer, query, hasMoved ? [] : rows);
      onProgress(earlier);
    }
  });

take(first, Object.fromEntries(new URLSearchParams(location.search)), []);
