import { once } from 'node:events';
import { createServer } from 'node:http';
import { extname } from 'node:path';

const TYPES = { '': 'text/html', '.html': 'text/html', '.js': 'text/javascript' };

/** Serves `{ path: content }` on a free local port until the test ends, and gives the origin. */
export async function serve({ onTestFinished }, files, headers = {}) {
  const server = createServer(({ url }, response) => {
    if (!Object.hasOwn(files, url)) return void response.writeHead(404).end();
    response
      .writeHead(200, {
        'content-type': TYPES[extname(url)] ?? 'application/octet-stream',
        ...headers,
      })
      .end(files[url]);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}
