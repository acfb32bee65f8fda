const withPrefix = (prefix: string, names: string) => names.split(' ').map((name) => `${prefix}:${name}`);

/** Actions that let their holder take more rights. The selection follows Salesforce's Cloudsplaining. */
export const ESCALATING_ACTIONS = [
  ...withPrefix(
    'iam',
    'CreateAccessKey CreateLoginProfile UpdateLoginProfile AddUserToGroup CreatePolicyVersion SetDefaultPolicyVersion UpdateAssumeRolePolicy',
  ),
  ...withPrefix(
    'iam',
    'AttachUserPolicy AttachGroupPolicy AttachRolePolicy PutUserPolicy PutGroupPolicy PutRolePolicy',
  ),
  ...withPrefix('cloudformation', 'CreateChangeSet ExecuteChangeSet'),
  ...withPrefix('ec2', 'ModifyInstanceAttribute CreateLaunchTemplateVersion'),
  ...'lambda:UpdateFunctionCode glue:UpdateDevEndpoint ec2-instance-connect:SendSSHPublicKey ecs:ExecuteCommand'.split(
    ' ',
  ),
  ...'sagemaker:CreatePresignedNotebookInstanceUrl ssm:SendCommand'.split(' '),
];

/** Actions that start code under a role, which escalates together with `iam:PassRole`. */
export const ROLE_TAKING_ACTIONS = [
  ...withPrefix('ec2', 'RunInstances RequestSpotInstances'),
  ...withPrefix('cloudformation', 'CreateStack CreateStackSet UpdateStackSet'),
  ...withPrefix('glue', 'CreateDevEndpoint CreateJob UpdateJob'),
  ...withPrefix('ecs', 'RegisterTaskDefinition RunTask'),
  ...withPrefix('sagemaker', 'CreateNotebookInstance CreateTrainingJob CreateProcessingJob'),
  ...'lambda:CreateFunction datapipeline:CreatePipeline codebuild:CreateProject apprunner:CreateService bedrock-agentcore:CreateCodeInterpreter'.split(
    ' ',
  ),
];

export const SECRET_ACTIONS = [
  ...withPrefix('ssm', 'GetParameter GetParameters GetParametersByPath'),
  ...withPrefix('sts', 'AssumeRole GetSessionToken GetFederationToken'),
  ...'secretsmanager:GetSecretValue kms:Decrypt ecr:GetAuthorizationToken ec2:GetPasswordData'.split(' '),
];

export const DESTROYING_ACTIONS =
  's3:DeleteBucket s3:DeleteObject ec2:TerminateInstances dynamodb:DeleteTable cloudformation:DeleteStack'.split(' ');

export const KNOWN_IAM_ACTIONS = [
  'iam:PassRole',
  ...ESCALATING_ACTIONS,
  ...ROLE_TAKING_ACTIONS,
  ...SECRET_ACTIONS,
  ...DESTROYING_ACTIONS,
];
