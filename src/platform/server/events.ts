import type { BaseContext, Context } from './context';

type Handler<Payload, Answer, Ctx> = (ctx: Ctx, payload: Payload) => Promise<Answer>;

/**
 * Something that a module announces without knowing who listens. Listeners may each return an `Answer`.
 * One that a job or a guest can cause has `BaseContext` as its `Ctx`.
 */
export interface Event<Payload, Answer = void, Ctx = Context> {
  name: string;
  /** Carries the types; never set. */
  handler?: Handler<Payload, Answer, Ctx>;
}

export interface Listener {
  event: object;
  handle: Handler<never, unknown, never>;
}

export const defineEvent = <Payload, Answer = void, Ctx extends BaseContext = Context>(
  name: string,
): Event<Payload, Answer, Ctx> => ({ name });

export const on = <Payload, Answer, Ctx>(
  event: Event<Payload, Answer, Ctx>,
  handle: NoInfer<Handler<Payload, Answer extends void ? unknown : Answer, Ctx>>,
): Listener => ({ event, handle });

let registered: readonly Listener[] = [];

export function registerListeners(listeners: readonly Listener[]): void {
  registered = listeners;
}

/** Runs the listeners in the caller's transaction, from the lowest module up. One that throws undoes it all. */
export async function emit<Payload, Answer, Ctx>(
  ctx: NoInfer<Ctx>,
  event: Event<Payload, Answer, Ctx>,
  payload: NoInfer<Payload>,
): Promise<Answer[]> {
  const answers: Answer[] = [];
  for (const listener of registered)
    if (listener.event === event)
      answers.push((await listener.handle(ctx as never, payload as never)) as Answer);
  return answers;
}
