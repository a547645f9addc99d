import type { ReactNode } from 'react';
import { useDownload } from '../providers/use-download';

interface DownloadLinkProps {
  /** The API path of the file. */
  path: string;
  query?: object;
  children: ReactNode;
}

/** Looks like a link, and is a button because the file is fetched with the Bearer header. */
export function DownloadLink({ path, query, children }: DownloadLinkProps): ReactNode {
  const download = useDownload();
  return (
    <button type="button" className="link-button" onClick={() => void download(path, query)}>
      {children}
    </button>
  );
}
