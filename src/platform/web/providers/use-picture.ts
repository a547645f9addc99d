import { useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { useApiProvider } from './data-provider';

/** An address for an `img`, which cannot send the Bearer header itself. Undefined until it has loaded. */
export function usePicture(path: string | undefined, width: number): string | undefined {
  const provider = useApiProvider();
  const [url, setUrl] = useState<string>();
  const { data } = useQuery({
    queryKey: ['picture', path, width],
    queryFn: async () => (await provider.download(path ?? '', { width })).content,
    enabled: Boolean(path) && !import.meta.env.SSR,
    // A stored file never changes; a new picture has a new id.
    staleTime: Infinity,
  });
  useEffect(() => {
    const created = data && URL.createObjectURL(data);
    setUrl(created);
    return created ? () => URL.revokeObjectURL(created) : undefined;
  }, [data]);
  return url;
}
