"""Numba turns the kernel into LLVM's IR, and the same LLVM turns that into WebAssembly."""

import re

import llvmlite.binding as llvm
import numba

from spades.kernel import jobs
from spades.kernel.network import Networks
from spades.kernel.search import Search
from tooling import BuildError
from tooling.wasm.primitives import INSTRUCTIONS
from training.jit import record_type

# Numba's functions return a status, and their result through a pointer. -2 is `machine.FAILED`.
_EXPORT = """
define i32 @run(ptr %n, ptr %s, i32 %job, i32 %argument) "wasm-export-name"="run" {{
  %out = alloca i64
  %error = alloca ptr
  %j = sext i32 %job to i64
  %a = sext i32 %argument to i64
  %status = call i32 @"{name}"(ptr %out, ptr %error, ptr %n, ptr %s, i64 %j, i64 %a)
  %wide = load i64, ptr %out
  %result = trunc i64 %wide to i32
  %failed = icmp ne i32 %status, 0
  %answer = select i1 %failed, i32 -2, i32 %result
  ret i32 %answer
}}
"""
# All are in Safari 16.4.
_FEATURES = "+simd128,+bulk-memory,+bulk-memory-opt,+sign-ext,+nontrapping-fptoint,+mutable-globals"


def _intermediate_code() -> str:
    records = (numba.from_dtype(record_type(kind)) for kind in (Networks, Search))
    signature = numba.int64(*records, numba.int64, numba.int64)
    options = {"_nrt": False, "no_cpython_wrapper": True, "no_cfunc_wrapper": True}
    compiled = numba.njit(signature, error_model="numpy", **options)(jobs.run)
    name = compiled.overloads[signature.args].fndesc.llvm_func_name
    text = re.sub(r"(?m)^target (triple|datalayout).*$", "", compiled.inspect_llvm(signature.args))
    for stand_in, instruction in (INSTRUCTIONS | {"@sqrt(": "@llvm.sqrt.f64("}).items():
        text = text.replace(stand_in, instruction)
    # Nothing reads a failed assertion's pickled exception, which names this computer's folders.
    text = re.sub(r'(?m)^(@"?\.const\.pickledata\S* = .*constant) \[.*$', r"\1 i8 0", text)
    return text + _EXPORT.format(name=name)


def object_file() -> bytes:
    module = llvm.parse_assembly(_intermediate_code())
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    target = llvm.Target.from_triple("wasm32-unknown-unknown")
    machine = target.create_target_machine(cpu="mvp", features=_FEATURES, opt=3)
    module.triple, module.data_layout = machine.triple, str(machine.target_data)
    for item in (*module.functions, *module.global_variables):
        if not item.is_declaration and item.name != "run" and not item.name.startswith("llvm."):
            item.linkage = "internal"
    builder = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(speed_level=3))
    builder.getModulePassManager().run(module, builder)
    for function in module.functions:
        if function.is_declaration and not function.name.startswith("llvm."):
            raise BuildError(f"The kernel calls {function.name}, which the module can't have.")
    return bytes(machine.emit_object(module))
