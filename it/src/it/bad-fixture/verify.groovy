def builds = new File(basedir, 'build.log').text.split('Scanning for projects').tail()

assert builds[0] =~ /\[ERROR] src\/test\/resources\/pay.json:2:36: error: .* \[too_short]/
assert !builds[0].contains('\tat ')
assert builds[1].contains('Skipped.')
assert builds[2].contains("unknown setting 'minLenght'; did you mean 'minLength'?")
assert builds[3].contains('0 errors, 0 warnings, 1 in the baseline.')
assert builds[3].contains('Would repair 1 key in 1 file.')
assert builds[4].contains('Repaired 1 key in 1 file.')
assert builds[4].contains('1 baseline entry is stale.')
assert new File(basedir, 'src/test/resources/pay.json').text =~ /"[0-9a-f-]{36}"/
