import type { Readable } from 'node:stream';
import { invoices } from '@modules/invoices';
import { payrolls } from '@modules/payrolls';
import type { Context } from '@platform/server/context';
import { download } from '@platform/server/crud/operations';
import { uniqueZipPaths, zipStream, type ZipEntry } from '@platform/server/files/zip';
import { translator } from '@platform/server/texts';
import type { Books } from './load-books';
import { quarterWorkbook } from './quarter-workbook';

/** The workbook, and the document of each invoice and payslip in it. One issued elsewhere has none here. */
export async function quarterZip(ctx: Context, books: Books): Promise<{ name: string; zip: Readable }> {
  const t = translator(ctx.locale);
  const workbook = await quarterWorkbook(ctx, books);
  const pathFor = uniqueZipPaths();
  const entries: ZipEntry[] = [
    { path: workbook.name, read: async () => workbook.content },
    ...books.invoices
      .filter(({ issuedElsewhere }) => !issuedElsewhere)
      .map(({ id, code }) => ({
        path: pathFor(t('quarter.columns.invoices'), code, '.pdf'),
        read: async () => (await download(ctx, invoices, id, 'pdf')).content,
      })),
    ...books.paid.map(({ id, date, name }) => ({
      path: pathFor(t('quarter.columns.payslips'), `${date} ${name}`, '.pdf'),
      read: async () => (await download(ctx, payrolls, id, 'pdf')).content,
    })),
  ];
  return { name: workbook.name.replace(/xlsx$/, 'zip'), zip: zipStream(entries, ctx.now) };
}
