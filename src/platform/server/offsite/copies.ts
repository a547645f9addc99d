import type { OffsiteCopy } from '@platform/domain/backups';
import { folderStore } from './folder-store';
import { s3Store } from './s3-store';
import type { OffsiteSettings } from './settings';
import type { Store } from './store';

const FILE_NAME = /^tramoia-(\d{4}-\d\d-\d\d)T(\d\d)(\d\d)(\d\d\.\d{3})Z-([0-9a-f]{8})\.sqlite\.age$/;

/** With the key's id, which says what opens it, and tells it from another installation's copies in the same place. */
export const copyName = (at: Date, keyId: string): string =>
  `tramoia-${at.toISOString().replaceAll(':', '')}-${keyId}.sqlite.age`;

export const storeOf = ({ destination, bucket }: OffsiteSettings): Store =>
  bucket ? s3Store(bucket) : folderStore(destination);

/** Newest first. Other files in the store are none of our business. */
export async function listCopies(store: Store): Promise<OffsiteCopy[]> {
  const copies = (await store.list()).flatMap(({ file, bytes }) => {
    const [, day, hours, minutes, seconds, keyId] = FILE_NAME.exec(file) ?? [];
    return keyId ? { file, bytes, keyId, at: `${day}T${hours}:${minutes}:${seconds}Z` } : [];
  });
  return copies.sort((a, b) => b.at.localeCompare(a.at));
}
