import Papa from 'papaparse'

const FORMULA = /^\s*[=+\-@＝＋－＠]|^[\t\r]/
/** A class called `4/5`, `3 A` or `007`. */
const DATE_OR_NUMBER = /^\d{1,2}([-/:]\d+| [ap]m?)$|^0\d+$|^\d+e\d+$/
const NOT_KEPT_AS_TEXT = new RegExp(`${FORMULA.source}|${DATE_OR_NUMBER.source}`, 'i')

/** With the byte order mark and line ends that Excel needs. Text that it would run or convert stays text. */
export const csvOf = (rows: readonly (readonly (string | number)[])[]): string =>
  `\uFEFF${Papa.unparse(rows, { escapeFormulae: NOT_KEPT_AS_TEXT, newline: '\r\n' })}\r\n`

/** A cell of ours, as it was before it was made safe. */
export const unescaped = (cell: string) =>
  cell.startsWith("'") && NOT_KEPT_AS_TEXT.test(cell.slice(1)) ? cell.slice(1) : cell
