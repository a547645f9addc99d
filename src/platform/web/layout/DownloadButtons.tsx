import type { ReactNode } from 'react';
import { CommandButtons } from '../crud/show/RecordButtons';
import type { Command } from '../crud/show/use-record-commands';
import { useDownload } from '../providers/use-download';

/** Each is a label, the API path of a file, and its query. */
export function DownloadButtons({
  files,
}: {
  files: [label: string, path: string, query?: object][];
}): ReactNode {
  const download = useDownload();
  const commands = files.map(([label, path, query]): Command => ({
    key: label,
    kind: 'download',
    label,
    run: () => download(path, query),
  }));
  return <CommandButtons commands={commands} />;
}
