- allow:
    fs_read: ['src/app.ts']
    shell: ['git diff main...HEAD', 'git log --oneline']
  deny:
    fs_read: ['.env', 'api/.env.production']
    fs_write: ['src/app.ts']
    web_fetch: ['https://untrusted.test/']
    shell: ['git diff --output=a.txt']
- headless: true
  deny:
    fs_read: ['~/.aws/credentials']
    shell: ['git push', 'git diff && rm -rf src']
