// Loaded into every process and worker of the product: notes each connection or name look-up that Node starts.
import dns from 'node:dns';
import { appendFileSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import net from 'node:net';

function watch(owner, method, isLocal = () => false) {
  const original = owner[method];
  owner[method] = function (...given) {
    if (isLocal(...given)) return original.apply(this, given);
    appendFileSync(process.env.NETWORK_LOG, `${method} ${JSON.stringify(given)}\n`);
    throw new Error('The network is off.');
  };
}

watch(net.Socket.prototype, 'connect');
// Listening looks its own address up.
watch(dns, 'lookup', (host) => host === '127.0.0.1');
watch(dns.promises, 'lookup');
syncBuiltinESMExports();
