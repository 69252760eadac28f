package bike

import scala.collection.mutable

import spinal.core._
import spinal.core.sim._

/** Reads every register, memory word and memory output of a design, for the tests of wiping. Two
  * runs that differ only in their secrets must leave the same state.
  */
object StateProbe {

  /** Makes the state visible to the simulation: `compile(StateProbe.expose(new Engine))`. */
  def expose[T <: Component](design: T): T = {
    val (signals, memories) = stateOf(design)
    signals.foreach(_.dontSimplifyIt().simPublic())
    memories.foreach(_.simPublic())
    design
  }

  /** The value of each register and the words of each memory, by name. */
  def read(design: Component): Map[String, Seq[BigInt]] = {
    val (signals, memories) = stateOf(design)
    val registers = signals.map(signal => signal.getRtlPath() -> Seq(signal.toBigInt))
    val contents = memories.map { memory =>
      s"${memory.component.getPath()}/${memory.getName()}" -> (0L until memory.wordCount.toLong)
        .map(memory.getBigInt)
    }
    (registers ++ contents).toMap
  }

  /** The names under which two states differ. */
  def differences(a: Map[String, Seq[BigInt]], b: Map[String, Seq[BigInt]]): Seq[String] =
    a.keys.filter(name => a(name) != b(name)).toSeq.sorted

  private def stateOf(design: Component): (Seq[BaseType], Seq[Mem[Data]]) = {
    val signals = mutable.Buffer.empty[BaseType]
    val memories = mutable.Buffer.empty[Mem[Data]]
    design.walkComponents(_.dslBody.walkDeclarations {
      case memory: Mem[_]                         => memories += memory.asInstanceOf[Mem[Data]]
      case signal: BaseType if holdsState(signal) => signals += signal
      case _                                      =>
    })
    (signals.toSeq, memories.toSeq)
  }

  private def holdsState(signal: BaseType): Boolean =
    signal.isReg || signal.hasOnlyOneStatement && signal.head.source.isInstanceOf[MemReadSync]
}
