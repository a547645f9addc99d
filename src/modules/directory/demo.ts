import { users } from '@modules/users';
import { update } from '@platform/server/crud/operations';
import type { Demo } from '@platform/server/demo/demo';

const SUMMARIES = {
  user: 'Voz e violín de Lúa de Xeada. Compón, arranxa e dá clases de canto tradicional.',
  user2: 'Quince anos de teatro para a infancia. Tamén fai dobraxe e presenta galas.',
  anton: 'Toca gaita e requinta, e constrúe as súas propias palletas.',
  iria: 'Son en directo para folk e teatro. Ten equipo propio para salas pequenas.',
  noa: 'Deseña, talla e manipula monicreques. Fai os carteis da súa compañía.',
  xoan: 'Deseño de luces e dirección técnica en xira. Con formación para traballos en altura.',
  lucia: 'Fotografía de escena e retrato de artistas, con entrega ao día seguinte.',
};

export const order = 74;

export async function seed(demo: Demo): Promise<void> {
  const ctx = await demo.as('admin', demo.day(-120));
  for (const [username, summary] of Object.entries(SUMMARIES)) {
    const socials = `https://example.org/${username}\n@${username}.exemplo`;
    await update(ctx, users, await demo.userId(username), { summary, socials });
  }
}
