import type { AnyValues, Fields, Values } from '@platform/domain/fields';
import type { ApiRecord, Resource, Row, Warning } from '@platform/domain/resource';
import type { Context } from '../context';
import type { Predicate } from '../db/tables';
import type { Attachment } from '../files/files';
import type { Importer, ImportOptions } from '../spreadsheets/import/importer';

type InputOf<A> = A extends { input: infer Input extends Fields } ? Values<Input> : AnyValues;

interface Computed<R extends Resource> {
  /** The stored fields that `fill` reads. With `_fields`, the rows have no others. */
  needs: readonly (keyof R['fields'] & string)[];
  fill: (ctx: Context, rows: Row<R>[]) => Promise<void>;
}

export type ComputedFields<R extends Resource> = { [Name in keyof R['fields']]?: Computed<R> };

/** What a module adds to a resource's generated routes. Writes and actions run inside their transaction. */
export interface Behaviour<R extends Resource = Resource> {
  resource: R;
  /** Checks the row about to be written, and returns the values that the server adds to it. */
  prepare?(ctx: Context, next: Values<R['fields']>, previous?: Row<R>): Promise<Partial<Values<R['fields']>>>;
  /** Each fills one computed field, and runs only when that field is asked for. */
  computed?: ComputedFields<R>;
  /** Changes what this reader gets, such as by taking out what they may not see. It always gets whole rows. */
  present?(ctx: Context, records: ApiRecord<R>[]): Promise<ApiRecord<R>[]>;
  warnings?(ctx: Context, row: Row<R>): Promise<Warning[]>;
  /** Replacements for the generic writes, which they may call. */
  create?(ctx: Context, input: unknown): Promise<Row<R>>;
  update?(ctx: Context, id: number, input: unknown): Promise<Row<R>>;
  remove?(ctx: Context, id: number): Promise<void>;
  /** Follows every deletion, whether someone asked for it or another change brought it about. */
  afterRemove?(ctx: Context, row: Row<R>): Promise<unknown>;
  /** Each gets a locked row in the right state and checked input, and returns the record to show next. */
  actions?: {
    [Verb in keyof R['actions']]?: (
      ctx: Context,
      row: Row<R>,
      input: InputOf<R['actions'][Verb]>,
    ) => Promise<Row<R>>;
  };
  downloads?: { [Verb in keyof R['downloads']]?: (ctx: Context, row: Row<R>) => Promise<Attachment> };
  views?: Record<string, (ctx: Context) => Promise<Predicate>>;
  /** Where an import departs from the rule, which is to create each row as its form would. */
  importer?(plain: Importer, ctx: Context, options: ImportOptions): Partial<Importer>;
  /** Keeps its records out of the search across resources. */
  unsearchable?: boolean;
}

/** The same, as generic code sees it. */
export interface AnyBehaviour extends Omit<Behaviour, 'computed' | 'actions' | 'downloads'> {
  computed?: Record<string, Computed<Resource>>;
  actions?: Record<string, (ctx: Context, row: Row, input: AnyValues) => Promise<Row>>;
  downloads?: Record<string, (ctx: Context, row: Row) => Promise<Attachment>>;
}

export const defineBehaviour = <R extends Resource>(
  resource: R,
  parts: Omit<Behaviour<R>, 'resource'>,
): AnyBehaviour => ({ resource, ...parts }) as unknown as AnyBehaviour;

/** What a higher module adds to a lower one's resource. Its warnings follow the owner's. */
export const extendBehaviour = <R extends Resource>(
  resource: R,
  parts: Pick<Behaviour<R>, 'warnings' | 'views' | 'actions' | 'downloads'>,
): AnyBehaviour => defineBehaviour(resource, parts);

const merge = (lower: AnyBehaviour, higher: AnyBehaviour): AnyBehaviour => ({
  ...lower,
  views: { ...lower.views, ...higher.views },
  actions: { ...lower.actions, ...higher.actions },
  downloads: { ...lower.downloads, ...higher.downloads },
  warnings: async (ctx, row) => [
    ...((await lower.warnings?.(ctx, row)) ?? []),
    ...((await higher.warnings?.(ctx, row)) ?? []),
  ],
});

const byResource = new Map<string, AnyBehaviour>();

/** Takes them from the lowest module up. */
export function registerBehaviours(behaviours: readonly AnyBehaviour[]): void {
  byResource.clear();
  for (const behaviour of behaviours) {
    const lower = byResource.get(behaviour.resource.name);
    byResource.set(behaviour.resource.name, lower ? merge(lower, behaviour) : behaviour);
  }
}

export const behaviourOf = (resource: Resource): AnyBehaviour =>
  byResource.get(resource.name) ?? { resource };
