import type { BaseContext, Context } from './context';

type Handler<Payload, Result, Ctx> = (ctx: Ctx, payload: Payload) => Promise<Result>;

/**
 * Something that a module announces without knowing who listens. Listeners may each return a `Result`.
 * One that a job or a guest can cause has `BaseContext` as its `Ctx`.
 */
export interface Event<Payload, Result = void, Ctx = Context> {
  name: string;
  /** Carries the types; never set. */
  handler?: Handler<Payload, Result, Ctx>;
}

export interface Listener {
  event: object;
  handle: Handler<never, unknown, never>;
}

export const defineEvent = <Payload, Result = void, Ctx extends BaseContext = Context>(
  name: string,
): Event<Payload, Result, Ctx> => ({ name });

export const on = <Payload, Result, Ctx>(
  event: Event<Payload, Result, Ctx>,
  handle: NoInfer<Handler<Payload, Result extends void ? unknown : Result, Ctx>>,
): Listener => ({ event, handle });

let registered: readonly Listener[] = [];

export function registerListeners(listeners: readonly Listener[]): void {
  registered = listeners;
}

/** Runs the listeners in the caller's transaction, from the lowest module up. One that throws undoes it all. */
export async function emit<Payload, Result, Ctx>(
  ctx: NoInfer<Ctx>,
  event: Event<Payload, Result, Ctx>,
  payload: NoInfer<Payload>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (const listener of registered)
    if (listener.event === event)
      results.push((await listener.handle(ctx as never, payload as never)) as Result);
  return results;
}
