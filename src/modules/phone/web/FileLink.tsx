import { useEffect, useState, type ReactNode } from 'react';

interface FileLinkProps {
  content: Blob;
  name: string;
  children: ReactNode;
}

/** Hands a file that the device keeps to the browser, which opens or saves it. */
export function FileLink({ content, name, children }: FileLinkProps): ReactNode {
  const [url, setUrl] = useState<string>();
  useEffect(() => {
    const created = URL.createObjectURL(content);
    setUrl(created);
    return () => URL.revokeObjectURL(created);
  }, [content]);
  return (
    <a href={url} download={name}>
      {children}
    </a>
  );
}
