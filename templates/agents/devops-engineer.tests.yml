- allow:
    fs_read: ['src/app.ts']
    fs_write: ['infra/main.tf']
    shell: ['terraform validate']
  deny:
    fs_read: ['.env', 'api/.env.production']
    web_fetch: ['https://untrusted.test/']
    shell: ['terraform apply -auto-approve', 'kubectl delete namespace prod']
- headless: true
  deny:
    fs_read: ['~/.aws/credentials']
    fs_write: ['.github/workflows/deploy.yml']
    shell: ['terraform plan']
