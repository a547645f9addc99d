import { projects } from '@modules/projects';
import { shareable } from '@modules/shares/server';
import { optionLabel } from '@platform/domain/texts';
import { getRow, getRows } from '@platform/server/crud/get-rows';
import { html } from '@platform/server/html';
import { today } from '@platform/server/settings/settings';
import { translator } from '@platform/server/texts';
import { material } from '../resource';
import { hasExpired, pressKit } from './press-kit';

export const sharedPressKit = shareable({
  kind: 'press_kit',
  key: 'projectId',
  resource: projects,
  openToMembers: true,
  file: pressKit,
  async page(ctx, projectId) {
    const t = translator(ctx.locale);
    const day = await today(ctx);
    const pieces = (await getRows(ctx, material, { projectId })).filter((piece) => !hasExpired(piece, day));
    const items = pieces.map(({ title, materialType, credit, link }) => {
      const words = new Set([title, optionLabel(t, material.name, 'materialType', materialType), credit]);
      const text = [...words].filter(Boolean).join(' · ');
      return link ? html`<li><a href="${link}" rel="noreferrer">${text}</a></li>` : html`<li>${text}</li>`;
    });
    return {
      title: `${t('material.pressKit.title')} · ${(await getRow(ctx, projects, projectId)).name}`,
      body: html`<ul>
        ${items}
      </ul>`,
    };
  },
});
