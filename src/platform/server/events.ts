import type { Context } from './context';

/** Something that a module announces without knowing who listens. Listeners may each return an `Answer`. */
export interface Event<Payload, Answer = void> {
  name: string;
  /** Carries the types; never set. */
  handler?: Handler<Payload, Answer>;
}

type Handler<Payload, Answer> = (ctx: Context, payload: Payload) => Promise<Answer>;

export interface Listener {
  event: object;
  handle: Handler<never, unknown>;
}

export const defineEvent = <Payload, Answer = void>(name: string): Event<Payload, Answer> => ({ name });

export const on = <Payload, Answer>(
  event: Event<Payload, Answer>,
  handle: Handler<Payload, NoInfer<Answer>>,
): Listener => ({ event, handle });

/** Runs the listeners one by one in the caller's transaction, in module order. One that throws undoes it all. */
export async function emit<Payload, Answer>(
  ctx: Context,
  event: Event<Payload, Answer>,
  payload: NoInfer<Payload>,
): Promise<Answer[]> {
  const answers: Answer[] = [];
  for (const listener of ctx.listeners)
    if (listener.event === event) answers.push((await listener.handle(ctx, payload as never)) as Answer);
  return answers;
}
