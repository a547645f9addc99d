import { serverModules } from '@app/server-modules';
import { bankWork } from './bank';
import { jobWork } from './jobs';
import { memberWork } from './members';
import { payWork } from './pay';
import { purchaseWork } from './purchases';
import { returnWork } from './returns';
import { saleWork } from './sales';
import { takeStock } from './take-stock';

const WORK = {
  ...{ ...jobWork, ...saleWork, ...purchaseWork, ...payWork, ...memberWork, ...bankWork, ...returnWork },
  takeStock,
  // A background job does this.
  chargeFees() {},
};

/** The background jobs that write to the books. */
const JOBS = serverModules
  .flatMap((module) => module.jobs ?? [])
  .filter(({ name }) => ['charge membership fees', 'repeat purchases'].includes(name));

/** Does each event's work through the API, on its day. */
export async function live(office, diary) {
  const { app } = office;
  let today;
  for (const event of diary) {
    if (event.on !== today) {
      today = event.on;
      app.setNow(`${today}T08:00:00Z`);
      for (const job of JOBS) await job.run(app.ctx());
    }
    app.advance(60_000);
    try {
      await WORK[event.do](office, event);
    } catch (cause) {
      throw new Error(`The year stopped at ${JSON.stringify(event)}`, { cause });
    }
  }
}
