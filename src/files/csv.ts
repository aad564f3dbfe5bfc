import Papa from 'papaparse';

/** A spreadsheet would run such a cell. Papa's own pattern misses one that holds a line break. */
const FORMULA = /^[-=+@\t\r]/;

/** Rows as CSV with a final line end, in which every text stays text. */
export const csvRows = (rows: unknown[]): string =>
  `${Papa.unparse(rows, { escapeFormulae: FORMULA })}\r\n`;
