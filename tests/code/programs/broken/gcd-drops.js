// input: a = 48, b = 18
function gcd(a, b) {
  if (b === 0) return a;
  gcd(b, a % b); // finds: result-dropped gcd
}
