import { invalid } from '@platform/domain/errors';
import { readUpload } from '@platform/server/files/routes';
import { contextOf, forAdmins, type Api } from '@platform/server/http/api';
import type { ServerModule } from '@platform/server/module';
import { describeCertificate, removeCertificate, saveCertificate } from './certificate-store';

const PATH = '/api/certificate';
/** A real one takes under 10 kB. */
const MAX_PKCS12_BYTES = 256 * 1024;

const TAG = 'certificate';

function routes(api: Api): void {
  api.get(PATH, forAdmins(TAG, "Describe the organisation's certificate"), async (request) => ({
    certificate: await describeCertificate(contextOf(request)),
  }));

  api.post(
    PATH,
    forAdmins(TAG, 'Replace it: multipart `password`, then the .p12 as `file`', {}, { upload: true }),
    async (request) => {
      const ctx = contextOf(request);
      const { content, fields } = await readUpload(request);
      if (content.length > MAX_PKCS12_BYTES) throw invalid({ file: 'certificate_unreadable' });
      await saveCertificate(ctx, content, fields.password ?? '');
      return { certificate: await describeCertificate(ctx) };
    },
  );

  api.delete(PATH, forAdmins(TAG, 'Remove it'), async (request) => {
    await removeCertificate(contextOf(request));
    return { certificate: null };
  });
}

export default {
  routes,
  secrets: [{ table: 'certificate', id: 'slot', column: 'privateKey', text: 'certificate.lost' }],
} satisfies ServerModule;
