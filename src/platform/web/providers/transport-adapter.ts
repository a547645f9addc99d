import axios, { AxiosError, type AxiosAdapter } from 'axios';
import type { ApiTransport } from '@platform/domain/page';

/** Lets the page's own HTTP client run on the server, where a page only ever reads. */
export function transportAdapter(transport: ApiTransport): AxiosAdapter {
  return async (config) => {
    const path = axios.getUri({ ...config, baseURL: undefined });
    const { status, headers, body } = await transport(path, config.headers.toJSON(true));
    const response = { status, statusText: '', headers, data: body, config };
    if (status >= 400)
      throw new AxiosError(`The API answered ${status}`, undefined, config, undefined, response);
    return response;
  };
}
