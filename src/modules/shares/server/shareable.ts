import { Readable } from 'node:stream';
import type { Condition, Resource } from '@platform/domain/resource';
import type { BaseContext, Context } from '@platform/server/context';
import { defineEvent, on, type Listener } from '@platform/server/events';
import type { Attachment } from '@platform/server/files/files';
import type { Html } from '@platform/server/html';

export interface SharedPage {
  title: string;
  body?: Html;
}

/** A kind of thing that outsiders can be shown. It is read with the rights of whoever made the link. */
export interface Shareable {
  kind: string;
  /** The request's field that names the record, such as `projectId`. */
  key: string;
  resource: Resource;
  /** The state in which it can be shown. Outside it, its links are dead. */
  when?: Condition;
  /** Members may share what they can read, as the office does. */
  openToMembers?: boolean;
  /** `token` is for the page's own forms. */
  page: (ctx: Context, id: number, token: string) => Promise<SharedPage>;
  file: (ctx: Context, id: number) => Promise<Attachment | { name: string; zip: Readable }>;
}

export const shareablesRequested = defineEvent<void, Shareable, BaseContext>('shareablesRequested');

/** The listener with which a module offers one of its records for sharing. */
export const shareable = (kind: Shareable): Listener => on(shareablesRequested, async () => kind);
