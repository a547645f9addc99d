import type { AnyValues, Fields, Values } from './fields';
import type { Role } from './roles';

/** In the order of the menu: the daily work first. */
export const MODULE_AREAS = ['production', 'bills', 'security', 'promotion', 'network'] as const;
export type ModuleArea = (typeof MODULE_AREAS)[number];
export type Area = ModuleArea | 'projects' | 'users';

/** In a grant: the account's own id. */
export const ME = '$me';
/** In a grant: any project of which the account is a member. */
export const MY_PROJECTS = '$myProjects';

type Scalar = string | number | boolean | null;

/** Every key must equal its value, or one of its values. */
export type Condition = Readonly<Record<string, Scalar | readonly Scalar[]>>;

export const MANAGE = ['read', 'create', 'update', 'delete', 'import'] as const;
export const EDIT = ['read', 'create', 'update', 'import'] as const;

export interface Grant {
  to: readonly Role[];
  /** `read` (which includes export and downloads), `create`, `update`, `delete`, `import`, or a named action. */
  can: readonly string[];
  /**
   * A key may step into child rows (`members.userId`). A `read` grant may also step through a
   * reference (`bookingId.lineup.userId`), or back along one by naming its resource (`routesheets.crew.userId`).
   * Others may not, as the browser checks them on the row alone.
   */
  where?: Condition;
  /** Limits the grant to these fields. */
  fields?: readonly string[];
  /** Holds only once an admin has approved the account. With `unlessOpened`, a setting can lift that. */
  needsApproval?: true | 'unlessOpened';
  /** The rows can be read and picked, but the resource's screens are not offered. */
  unlisted?: boolean;
}

/** `POST /api/{resource}/{id}/{verb}`. It is granted by its verb. */
export interface Action {
  input?: Fields;
  /** The state in which it can run; any other answers 409. */
  when?: Condition;
  /** The state in which repeating it returns the record unchanged. */
  doneWhen?: Condition;
}

/** `GET /api/{resource}/{id}/{verb}`, open to whoever may read the record. */
export interface Download {
  when?: Condition;
}

export interface Resource<Name extends string = string, Of extends Fields = Fields> {
  name: Name;
  area: Area;
  /** Where its pages live. Without one, the resource is only in the API and in other resources' pages. */
  path?: string;
  fields: Of;
  /** The fields that together name a record. */
  title: readonly string[];
  columns: readonly string[];
  /** Offered above the list. A reference among them also gives the record it points at a tab of these rows. */
  filters?: readonly string[];
  /** Money fields added up over the whole filter. */
  totals?: readonly string[];
  /** Statuses whose rows the list's totals leave out, unless the list is filtered by status. */
  uncounted?: readonly string[];
  /** The default order; a leading `-` descends. */
  sort: string;
  /** It grows to many thousands of rows, so its migration gives it a `searchIndex`, which search then uses. */
  large?: boolean;
  /** Named filters that the server defines, as `?view=name`. */
  views?: readonly string[];
  /** The reference to the account that a row belongs to. */
  owner?: string;
  /** Outside this state nobody can update or delete the record. */
  editableWhile?: Condition;
  actions?: Readonly<Record<string, Action>>;
  downloads?: Readonly<Record<string, Download>>;
  grants: readonly Grant[];
}

interface NamesItsFields<Name> {
  title: readonly Name[];
  columns: readonly Name[];
  totals?: readonly Name[];
  owner?: Name;
}

export const defineResource = <const R extends Resource>(
  resource: R & NamesItsFields<keyof R['fields']>,
): R => resource;

export type RecordMeta = {
  id: number;
  version: number;
  createdAt: string;
  updatedAt: string;
  /** The record's name, made from its title fields. */
  label: string;
};

export const META_NAMES: readonly string[] = ['id', 'version', 'createdAt', 'updatedAt', 'label'];

export type Row<R extends Resource = Resource> = RecordMeta & Values<R['fields']>;

/** The names of the records and files that a record or child row points at, by field. */
export type Labelled = { labels?: Record<string, string> };

/** A record as the API returns it. */
export type ApiRecord<R extends Resource = Resource> = Row<R> & Labelled;

/** Something to look at that does not stop a save. Its code is translated under `warnings.`. */
export interface Warning {
  code: string;
  params?: Record<string, string | number>;
  /** The page that explains or mends it. */
  path?: string;
}

export interface HistoryEntry {
  id: number;
  at: string;
  actorName: string | null;
  action: string;
  /** Before and after, by field; null where the values are not kept. */
  changes: Record<string, [unknown, unknown] | null>;
}

export const matches = (values: AnyValues, condition: Condition = {}): boolean =>
  Object.entries(condition).every(([name, expected]) => [expected].flat().includes(values[name] as Scalar));

export const recordPath = (resource: Resource, id: number): string => `${resource.path ?? ''}/${id}`;

/** The record's page, with the dialog of this action open. */
export const actionPath = (resource: Resource, id: number, verb: string): string =>
  `${recordPath(resource, id)}?do=${verb}`;

/** A group of organisation-wide values, edited in the administration panel. */
export interface Settings<Of extends Fields = Fields> {
  name: string;
  fields: Of;
  /** It decides how people log in, so an API key cannot change it. */
  guardsAccess?: boolean;
  /** Long work relies on these fields until it commits, so they cannot change while it runs. */
  heldByLongWork?: string[];
}

export const defineSettings = <const Of extends Fields>(settings: Settings<Of>): Settings<Of> => settings;
