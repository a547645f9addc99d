/** What the worker threads can do. Each task takes one piece of plain data, and touches no database. */
export { drawPdf } from '../pdf/draw-pdf';
export { packWorkbook } from '../spreadsheets/pack-workbook';
