/** Calls a running server over HTTP. Each result is `{ status, body, headers, bytes }`. */
export function clientOf(url: string, token?: string) {
  async function call(method: string, path: string, body?, headers = {}) {
    const isJson = body && !(body instanceof FormData);
    const response = await fetch(url + path, {
      method,
      body: isJson ? JSON.stringify(body) : body,
      headers: {
        ...(isJson && { 'content-type': 'application/json' }),
        ...(token && { authorization: `Bearer ${token}` }),
        ...headers,
      },
    });
    const bytes = Buffer.from(await response.arrayBuffer());
    const answered = response.headers.get('content-type')?.includes('json')
      ? JSON.parse(String(bytes))
      : undefined;
    return { status: response.status, headers: response.headers, bytes, body: answered };
  }
  return {
    token,
    get: (path: string) => call('GET', path),
    post: (path: string, body?, headers?) => call('POST', path, body, headers),
    delete: (path: string) => call('DELETE', path),
    upload(name: string, content: Buffer, path = '/api/files') {
      const form = new FormData();
      form.append('file', new Blob([content]), name);
      return call('POST', path, form);
    },
  };
}

export async function logIn(url: string, user: string, password: string) {
  const { body } = await clientOf(url).post('/auth/sessions/login', { user, password });
  if (!body.accessToken) throw new Error(`${user} could not log in: ${JSON.stringify(body)}`);
  return clientOf(url, body.accessToken);
}
