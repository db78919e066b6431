// A save reloads the page. The sort and the filter are in its address, and the place is kept here.

import { view } from "./model.js";
import { findRow, goTo } from "./navigation.js";
import { shown } from "./rows.js";
import { focusCell, frame, tdAt } from "./table.js";

const KEY = `place ${location.pathname}`;
const heightOfFocus = () => (tdAt(...view.focus)?.getBoundingClientRect().top ?? 0) - frame.getBoundingClientRect().top;

export function keepPlace() {
  const [row, column] = view.focus;
  const place = { id: shown.rows[row]?.id, row, column: shown.columns[column], height: heightOfFocus() };
  sessionStorage.setItem(KEY, JSON.stringify(place));
}

export async function returnToPlace() {
  const place = JSON.parse(sessionStorage.getItem(KEY));
  sessionStorage.removeItem(KEY);
  if (!place?.id) return;
  const { query } = shown;
  const row = await findRow(place.id, place.row);
  if (shown.query !== query || document.activeElement !== document.body) return; // one has moved on meanwhile
  // The save may have taken the row out of the filter.
  goTo([row < 0 ? place.row : row, shown.columns.indexOf(place.column)]);
  frame.scrollTop += heightOfFocus() - place.height;
  focusCell();
}
