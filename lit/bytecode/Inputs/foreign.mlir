// An op with a property, of a dialect that LLVM knows and tosa-opt does not.
%0 = index.constant 3
