import { mkdir, rm, stat, statfs } from 'node:fs/promises';
import { join } from 'node:path';
import { BACKUP_KINDS, BACKUPS_KEPT, type Backup, type BackupKind } from '@platform/domain/backups';
import { AppError } from '@platform/domain/errors';
import { sqlitePath, type Location } from '../db/open';
import { filesIn, PARTIAL, removeAbandoned } from '../disk';
import { writeBackup } from './write-backup';

/** Left free for people's work: a backup must not be what fills the disk. */
const SPARE_BYTES = 50 * 1024 * 1024;

const FILE_NAME = new RegExp(
  `^(${BACKUP_KINDS.join('|')})-(.{10})T(\\d\\d)(\\d\\d)(\\d\\d\\.\\d{3})Z\\.sqlite$`,
);

export const backupFolder = ({ dataDir }: Location): string => join(dataDir, 'backups');

export async function newBackupPath(location: Location, kind: BackupKind, now: Date): Promise<string> {
  await mkdir(backupFolder(location), { recursive: true, mode: 0o700 });
  return join(backupFolder(location), `${kind}-${now.toISOString().replaceAll(':', '')}.sqlite`);
}

/** The folder is the only record, so a backup that someone deleted is never shown. Newest first. */
export async function listBackups(location: Location): Promise<Backup[]> {
  const backups: Backup[] = [];
  for (const file of await filesIn(backupFolder(location))) {
    const [, kind, day, ...time] = FILE_NAME.exec(file) ?? [];
    const found = kind && (await stat(join(backupFolder(location), file)).catch(() => undefined));
    if (found)
      backups.push({ file, kind: kind as BackupKind, at: `${day}T${time.join(':')}Z`, bytes: found.size });
  }
  return backups.sort((a, b) => b.at.localeCompare(a.at));
}

export async function removeBackup(location: Location, file: string): Promise<void> {
  for (const suffix of ['', '-wal', '-shm'])
    await rm(join(backupFolder(location), file + suffix), { force: true });
}

/** With PostgreSQL the size is not known, and the database is not on this disk to suffer from it. */
export async function checkRoom(location: Location, folder: string, copies = 1): Promise<void> {
  if (location.databaseUrl) return;
  const [disk, database] = await Promise.all([statfs(folder), stat(sqlitePath(location.dataDir))]);
  if (disk.bavail * disk.bsize < copies * database.size + SPARE_BYTES)
    throw new AppError(507, 'no_room_for_backup');
}

/** Adds a backup to the folder, and only then drops the oldest of its kind. Returns its path. */
export async function addBackup(location: Location, kind: BackupKind, now: Date): Promise<string> {
  const path = await newBackupPath(location, kind, now);
  await removeAbandoned(backupFolder(location), (name) => name.includes(PARTIAL));
  await checkRoom(location, backupFolder(location));
  await writeBackup(location, path);
  const ofItsKind = (await listBackups(location)).filter((backup) => backup.kind === kind);
  for (const { file } of ofItsKind.slice(BACKUPS_KEPT[kind])) {
    // With the clock set back, the new one sorts last.
    if (!path.endsWith(file)) await removeBackup(location, file);
  }
  return path;
}
