- allow:
    fs_read: ['src/app.ts']
    fs_write: ['test/orders.test.ts']
    shell: ['npm test']
  deny:
    fs_read: ['.env', 'api/.env.production']
    web_fetch: ['https://untrusted.test/']
    shell: ['git push']
- headless: true
  deny:
    fs_read: ['~/.aws/credentials']
    fs_write: ['src/app.ts']
    shell: ['npm install left-pad']
