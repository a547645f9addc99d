import { invalid } from '@platform/domain/errors';
import { readUpload } from '@platform/server/files/routes';
import { contextOf, type Api } from '@platform/server/http/api';
import type { ServerModule } from '@platform/server/module';
import { describeCertificate, removeCertificate, saveCertificate } from './certificate-store';

const PATH = '/api/certificate';
/** A real one takes under 10 kB. */
const MAX_PKCS12_BYTES = 256 * 1024;

function routes(api: Api): void {
  const options = (summary: string, upload = false) =>
    ({ config: { access: 'admin', upload }, schema: { tags: ['certificate'], summary } }) as const;

  api.get(PATH, options("Describe the organisation's certificate"), async (request) => ({
    certificate: await describeCertificate(contextOf(request)),
  }));

  api.post(
    PATH,
    options('Replace it: multipart `password`, then the .p12 as `file`', true),
    async (request) => {
      const ctx = contextOf(request);
      const { content, fields } = await readUpload(request);
      if (content.length > MAX_PKCS12_BYTES) throw invalid({ file: 'certificate_unreadable' });
      await saveCertificate(ctx, content, fields.password ?? '');
      return { certificate: await describeCertificate(ctx) };
    },
  );

  api.delete(PATH, options('Remove it'), async (request) => {
    await removeCertificate(contextOf(request));
    return { certificate: null };
  });
}

export default {
  routes,
  secrets: [{ table: 'certificate', id: 'slot', column: 'privateKey', text: 'certificate.lost' }],
} satisfies ServerModule;
