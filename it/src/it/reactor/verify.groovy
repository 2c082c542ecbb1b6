def builds = new File(basedir, 'build.log').text.split('Scanning for projects').tail()
def gateway = 'gateway/src/test/resources/pay.json:2:'
def checkout = 'checkout/samples/pay.json:2:'
def acrossModules = /checkout\/src\/main\/java\/shop\/checkout\/Checkout.java:12:\d+: warning: .*\[regenerated_on_retry]/

[builds[0], builds[1], builds[3]].each { log ->
  assert log.count(gateway) == 1
  assert log.count(checkout) == 1
  assert log.findAll(acrossModules).size() == 1
  assert !log.contains('thread-safe') && !log.contains('aggregator')
}
assert builds[0].count('Checked 4 files') == 1

assert !builds[2].contains(gateway)
assert builds[2].contains(checkout)
assert builds[2] =~ acrossModules

assert builds[3].count('Checked 2 files') == 2
def rules = { module ->
  new File(basedir, "$module/target/idemkey/idemkey.json").text.findAll(/"rule": "(\w+)"/) { it[1] }
}
assert rules('gateway') == ['too_short']
assert rules('checkout') == ['too_short', 'regenerated_on_retry']
assert rules('.') == ['too_short', 'regenerated_on_retry', 'too_short']
