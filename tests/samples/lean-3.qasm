OPENQASM 3.0;
include "stdgates.inc";
// Nimatron's lean circuit for nim on 3,5,7,6, misere rule.
// Low bit first: the address from q[0], the amount from q[3], the flag from q[6].
// Counts read: the address high bit first, then the amount low bit first.
qubit[7] q;
bit[3] amount;
bit[3] address;

// Spread
h q[0];
h q[1];
h q[2];

// Mark
p(0.4776583090622546) q[2];
cx q[0], q[2];
p(1.4329749271867640) q[2];
cx q[1], q[2];
p(0.4776583090622546) q[2];
cx q[0], q[2];
p(-0.4776583090622546) q[2];
p(-0.4776583090622546) q[1];
cx q[0], q[1];
p(0.4776583090622546) q[1];
p(-0.4776583090622546) q[0];

// Amplify
h q[0];
h q[1];
h q[2];
x q[0];
x q[1];
x q[2];
p(0.4776583090622546) q[0];
p(0.4776583090622546) q[1];
cx q[0], q[1];
p(-0.4776583090622546) q[1];
cx q[0], q[1];
p(0.4776583090622546) q[2];
cx q[0], q[2];
p(-0.4776583090622546) q[2];
cx q[1], q[2];
p(0.4776583090622546) q[2];
cx q[0], q[2];
p(-0.4776583090622546) q[2];
cx q[1], q[2];
x q[0];
x q[1];
x q[2];
h q[0];
h q[1];
h q[2];

// Add
h q[3];
h q[5];
z q[3];
cx q[1], q[4];
z q[5];
h q[5];
cx q[0], q[5];
cx q[1], q[5];
h q[3];

// Measure
amount[0] = measure q[5];
amount[1] = measure q[4];
amount[2] = measure q[3];
address[0] = measure q[0];
address[1] = measure q[1];
address[2] = measure q[2];
