import { names } from '../../infra/local/environment';
import { readAssembly } from './assembly';
import { recordCalls } from './aws-calls';
import { BundleRunner } from './bundle-runner';
import { routesOf, triggersOf } from './wiring';

/** Variables that hold an address, and so must point at this machine if a function has them. */
const ADDRESSES = ['APP_URL', 'SOCKET_URL', 'SOCKET_CALLBACK_URL', 'CLERK_JWKS_URL'];

/** What Lambda itself sets, and where vendors and receivers are. The templates give all the rest. */
const isPlatform = (name) => /^AWS_|_API_URL$|_TELEMETRY_|^WEBHOOK_OWN_HOSTS$/.test(name);

const isAwsEndpoint = (name) => /^AWS_ENDPOINT_URL|^SOCKET_CALLBACK_URL$/.test(name);

/** The functions of a cloud assembly for the stage `local`, in the form that the local host runs. */
export async function deployedFunctions(outDir, local) {
  const assembly = readAssembly(outDir, {
    Table: local.TABLE_NAME,
    Media: names.bucket,
    Bus: names.bus,
    Sockets: 'sockets',
    SsmParameterValueovationlocaloriginsecretsha256C96584B6F00A464EAD1953AFF4B05118Parameter:
      local.ORIGIN_SECRET_SHA256,
  });
  const { StageName } = assembly
    .propertiesOf('ApiGatewayV2::Stage')
    .find(({ ApiId }) => ApiId === 'sockets');

  const calls = new Map();
  const note = (call) => calls.set(JSON.stringify(call), call);
  const recorders = [];
  const reachable = { ...local };
  for (const name of Object.keys(local).filter(isAwsEndpoint)) {
    recorders.push(await recordCalls(local[name], `sockets/${StageName}`, note));
    reachable[name] = recorders.at(-1).url;
  }

  const runner = new BundleRunner((id) => {
    const { bundle, environment } = assembly.function(id);
    const supplied = Object.entries(reachable).filter(
      ([name]) => isPlatform(name) || (ADDRESSES.includes(name) && name in environment),
    );
    return {
      bundle,
      env: { ...environment, ...Object.fromEntries(supplied), AWS_SESSION_TOKEN: id },
    };
  });

  return {
    assembly,
    runner,
    calls: () => [...calls.values()],
    routes: routesOf(assembly),
    triggers: triggersOf(assembly),
    invoke: (id, event, context) => runner.invoke(id, event, context),
    async stop() {
      await runner.stop();
      for (const recorder of recorders) recorder.close();
    },
  };
}
