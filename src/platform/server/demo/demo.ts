import { ACCOUNTS } from '@platform/domain/account';
import { addDays, dayAt, DEFAULT_TIME_ZONE, type Day } from '@platform/domain/dates';
import { resourceNamed } from '@platform/domain/registry';
import type { Resource, Row } from '@platform/domain/resource';
import { actingAs, flushDeferred, type Actor, type BaseContext, type Context } from '../context';
import { getRowsUnchecked, type Match } from '../crud/get-rows';

export interface DemoOptions {
  /** How many invoices the sample should hold in all. */
  invoices?: number;
  /** How many bookings to add, each with all its papers, and with two members for every five. */
  bookings?: number;
  onProgress?: (done: number, total: number) => void;
}

/** The exports of a module's `demo.ts`. Steps run by ascending `order`, as a sample job passes through many modules. */
export interface DemoStep {
  order: number;
  seed: (demo: Demo) => Promise<void>;
}

/** What the steps build the sample organisation with, through the real operations. */
export class Demo {
  readonly today: Day;
  private turn?: Context;

  constructor(
    readonly ctx: BaseContext,
    readonly options: DemoOptions,
    private readonly loadActor: (ctx: BaseContext, userId: number) => Promise<Actor>,
  ) {
    this.today = dayAt(ctx.now, DEFAULT_TIME_ZONE);
  }

  /** The sample is laid out around today, so that it never looks stale. */
  day(offset: number): Day {
    return addDays(this.today, offset);
  }

  async find<R extends Resource>(resource: R, where: Match): Promise<Row<R>> {
    const [row] = await getRowsUnchecked(this.ctx, resource, where);
    if (!row) throw new Error(`The demo has no ${resource.name} with ${JSON.stringify(where)}`);
    return row;
  }

  async userId(username: string): Promise<number> {
    return (await this.find(resourceNamed(ACCOUNTS), { username })).id;
  }

  /** Acts as one of the sample's accounts, now or on the morning of an earlier day. */
  async as(username: string, on?: Day): Promise<Context> {
    // The sample is one transaction, but each account's turn counts as an action of its own.
    if (this.turn) await flushDeferred(this.turn);
    const now = on && on < this.today ? new Date(`${on}T09:00:00Z`) : this.ctx.now;
    this.turn = actingAs({ ...this.ctx, now }, await this.loadActor(this.ctx, await this.userId(username)));
    return this.turn;
  }
}

/** A drawing as a PNG, so that the sample needs no picture files. */
export async function drawPicture(svg: string): Promise<Buffer> {
  const { default: sharp } = await import('sharp');
  return sharp(Buffer.from(svg)).png().toBuffer();
}
