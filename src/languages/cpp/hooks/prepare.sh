# In a trial of only some tests, GoogleTest leaves out the other suites. A filter of the project's own goes before ours.
if [ -s "$our_scripts/cpp/suites.txt" ] && [ -z "${GTEST_FILTER+set}${TESTBRIDGE_TEST_ONLY+set}" ]; then
  GTEST_FILTER=$(cat "$our_scripts/cpp/suites.txt")
  export GTEST_FILTER
fi
