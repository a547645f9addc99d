import { useCustomMutation } from '@refinedev/core';
import { MAX_FILE_BYTES } from '@platform/domain/limits';
import { alreadyShown } from '../../providers/api-error';
import { useRuntime } from '../../runtime';
import { showError } from '../../shell/popup';

export interface UploadedFile {
  id: number;
  name: string;
}

/** Returns a function that stores a file, or shows why it could not and resolves to undefined. */
export function useUpload(): (file: File) => Promise<UploadedFile | undefined> {
  const runtime = useRuntime();
  const { mutateAsync } = useCustomMutation<UploadedFile>();
  return async (file) => {
    if (file.size > MAX_FILE_BYTES) {
      showError(runtime, {
        message: runtime.i18n.t('errors.file_too_large', { max: MAX_FILE_BYTES / 1024 / 1024 }),
      });
      return undefined;
    }
    const values = new FormData();
    values.append('file', file);
    const answer = await mutateAsync({
      url: '/api/files',
      method: 'post',
      values,
      meta: { refetch: false },
    }).catch(alreadyShown);
    return answer?.data;
  };
}
