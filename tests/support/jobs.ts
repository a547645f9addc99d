import { beforeAll } from 'vitest';
import { useApp } from './app';
import { setStage } from './bookings';

/** A confirmed trio of `user`, `mate` and `carla`, with a published, confirmed sheet that also carries a driver. */
export async function trioJob(app, stage, values = {}) {
  const person = (name: string) =>
    app.addAccount({ name, language: 'gb', contributionGroup: '3', irpfRate: 2 });
  const [ana, brais, carla, dani, driver] = [
    await person('Ana'),
    await person('Brais'),
    await person('Carla'),
    await person('Dani'),
    await person('Driver'),
  ];
  const trio = [ana, brais, carla].map(({ id }) => ({ userId: id }));
  const project = await app.admin.create('projects', { name: 'Trio', members: trio });
  const job = await stage.confirmed({ projectId: project.id, chargeCents: 1000_00, ...values });
  const { booking, sheet } = job;
  await app.editor.update('routesheets', sheet.id, {
    crew: [...sheet.crew, { userId: driver.id, duty: 'Van' }].map(({ userId, duty }) => ({ userId, duty })),
    stops: [
      { time: '05:00', activity: 'Leave', day: booking.date },
      { time: booking.startTime, activity: 'Show' },
    ],
  });
  await app.editor.act('routesheets', sheet.id, 'publish');
  const crew = [ana, brais, carla, driver];
  for (const member of crew) await member.act('routesheets', sheet.id, 'confirm');
  const seen = new Map();
  /** The mail that the person has had since this was last asked. */
  async function news(account) {
    const all = await app.mailTo(account.email);
    const fresh = all.slice(seen.get(account) ?? 0);
    seen.set(account, all.length);
    return fresh;
  }
  for (const member of crew) await news(member);
  return { ...job, project, ana, brais, carla, dani, driver, crew, news };
}

export const inboxOf = async (account) => (await account.read('/api/notifications')).items;

export const pathOf = (url: string) => new URL(url).pathname;

export const warningsOn = (account, resource: string, { id }) =>
  account.read(`/api/${resource}/${id}/warnings`);

export function useStage(options?) {
  const app = useApp(options);
  const stage = {};
  beforeAll(async () => void Object.assign(stage, await setStage(app)));
  return { app, stage };
}
