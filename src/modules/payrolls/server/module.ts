import { retentionEnded } from '@modules/users/server';
import { inputSchema } from '@platform/domain/validation/schemas';
import { defineBehaviour } from '@platform/server/crud/behaviour';
import { eraseValues } from '@platform/server/crud/erase';
import { getRow } from '@platform/server/crud/get-rows';
import { createRecord, deleteRecord, updateRecord } from '@platform/server/crud/write-records';
import { on } from '@platform/server/events';
import { loadFile } from '@platform/server/files/files';
import { contextOf, forAccounts, ID_PARAMS, parsedByHandler } from '@platform/server/http/api';
import type { ServerModule } from '@platform/server/module';
import { payrolls } from '../resource';
import { compareWithOurs } from './bureau-payslips';
import { payslipsCheck } from './check-payslips';
import { inForce } from './lifecycle';
import { moveSurcharge } from './move-surcharge';
import { payslipActions } from './payslip-actions';
import { payslipImporter } from './payslip-importer';
import { payslipPdf } from './payslip-pdf';
import { payslipWarnings } from './payslip-warnings';
import { preparePayslip } from './prepare-payslip';
import { PREVIEW_FIELDS, previewPayslip } from './preview';

const behaviour = defineBehaviour(payrolls, {
  importer: payslipImporter,
  prepare: preparePayslip,
  create: async (ctx, input) => moveSurcharge(ctx, await createRecord(ctx, payrolls, input)),
  async update(ctx, id, input) {
    const before = await getRow(ctx, payrolls, id);
    const payslip = await updateRecord(ctx, payrolls, id, input);
    await moveSurcharge(ctx, before);
    return moveSurcharge(ctx, payslip);
  },
  async remove(ctx, id) {
    const payslip = await getRow(ctx, payrolls, id);
    await deleteRecord(ctx, payrolls, id);
    await moveSurcharge(ctx, payslip);
  },
  warnings: payslipWarnings,
  actions: payslipActions,
  views: { in_force: inForce },
  downloads: {
    /** The adviser's own PDF is the real payslip; a picture of it stays among the record's files. */
    async pdf(ctx, payslip) {
      const { method, status, documentId } = payslip;
      const own =
        method === 'adviser' && status !== 'voided' && documentId && (await loadFile(ctx, documentId));
      return own && own.mediaType === 'application/pdf' ? own : payslipPdf(ctx, payslip);
    },
  },
});

export default {
  checks: [payslipsCheck],
  behaviours: [behaviour],
  routes(api) {
    api.get(
      '/api/payrolls/:id/comparison',
      forAccounts(payrolls.name, "The bureau's payslip beside ours", { params: ID_PARAMS }),
      (request) => compareWithOurs(contextOf(request), request.params.id),
    );
    api.post(
      '/api/payrolls/preview',
      forAccounts(
        payrolls.name,
        'Calculate a payslip from its gross pay or its company cost, without saving it',
        { body: parsedByHandler(inputSchema(PREVIEW_FIELDS)) },
      ),
      (request) => previewPayslip(contextOf(request), request.body),
    );
  },
  listeners: [
    on(retentionEnded, (ctx, { id }) =>
      eraseValues(ctx, payrolls, { professionalId: id }, () => ({
        professionalTaxId: null,
        socialSecurityNumber: null,
        documentId: null,
      })),
    ),
  ],
} satisfies ServerModule;
