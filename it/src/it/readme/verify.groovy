def builds = new File(basedir, 'build.log').text.split('Scanning for projects').tail()

assert builds[0] =~ /\[WARNING] .*PaymentClient.java:\[24,\d+] \[IdempotencyKeyRegenerated]/
assert builds[1] =~ /PaymentClient.java:24:\d+: warning: .*\[regenerated_on_retry]/
assert builds[1] =~ /charge.json:4:\d+: error: .*\[too_short]/
