// The commands of further tools that publish or destroy. They rate a command that is found by other means, since to
// search for each would slow every review.

const anyOf = (commands: string[]) => new RegExp(`^((pnpm|yarn|bun) )?(${commands.join('|')})( |$)`);

export const PUBLISHING = anyOf([
  '(semantic-release|release-it|gh-pages)',
  '(changeset|lerna|bun|deno|jsr|vsce|ovsx|flit|hatch|pdm|rye|maturin|yarn npm|dart pub|flutter pub) publish',
  '(podman|helm|oras|crane|nuget|dotnet nuget|amplify|supabase db|pod trunk) push',
  '(docker|podman) (buildx|build|compose) (.* )?(--)?push',
  '(wrangler|netlify|firebase|fly|flyctl|sst|sls|ampx|amplify|copilot|eb|kamal|mkdocs|azd)( [a-z]+)? ([a-z]+-)?deploy',
  'gcloud (app|run|functions) deploy',
  'aws (cloudformation (deploy|(create|update)-stack)|lambda update-function-code|s3 (cp|sync|mv) .* s3://[^ ]*)',
  'vercel( deploy| promote)|vercel( .*)? --prod',
  '(goreleaser|cargo|nx) release',
  '(mvnw? (.* )?deploy|gradlew? (.* )?publish)',
  'gh (release upload|gist create|secret set|workflow run)',
  '(aws-cdk|cap [a-z]+) deploy',
  'ansible-playbook',
  '(scp|rsync) .* [^ /]+:[^ ]*',
]);

export const DESTROYING = anyOf([
  '(prisma migrate|supabase db) reset',
  'prisma db push .*--(force-reset|accept-data-loss)',
  '(rails|rake|sequelize(-cli)?) db:(drop|reset)',
  'redis-cli (.* )?(flushall|flushdb|FLUSHALL|FLUSHDB)',
  '(sam|amplify|gh release) delete',
  '(serverless|sls|sst) remove',
  'npm unpublish',
  'aws-cdk destroy',
  'git ((checkout( --)?|restore) \\.|stash clear)',
  'gh api .*(-X ?|--method[ =])DELETE',
  '(psql|mysql) .*(drop database|DROP DATABASE)',
  'dd .*of=/dev/(sd|nvme|disk)[^ ]*',
]);
