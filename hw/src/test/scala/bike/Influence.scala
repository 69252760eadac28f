package bike

import scala.annotation.tailrec
import scala.collection.mutable

import spinal.core._
import spinal.core.internals._

/** Follows a design's wires backwards, through every register and memory, to the inputs that can
  * ever affect a signal. A simulation shows equal timing for the inputs that it tries. If no secret
  * input leads to a handshake, the timing is equal for all of them.
  *
  * Whole signals and memories are followed, not bits, so it can only report too much.
  */
object Influence {

  /** Elaborates a design without simulating it. It must have no black box. */
  def elaborate[T <: Component](design: => T): T =
    Elaboration.config("target/influence").generateVerilog(design).toplevel

  /** Whether `input` has a path to any of `outputs`. */
  def reaches(input: Data, outputs: Data*): Boolean = {
    val seen = mutable.Set.empty[BaseNode]

    @tailrec
    def visit(pending: List[BaseNode]): Unit = pending match {
      case node :: rest => visit(if (seen.add(node)) driversOf(node) ++ rest else rest)
      case Nil          =>
    }
    visit(outputs.flatMap(_.flatten).toList)
    input.flatten.exists(seen)
  }

  private def driversOf(node: BaseNode): List[BaseNode] = {
    val drivers = mutable.ListBuffer.empty[BaseNode]
    node match {
      case signal: BaseType =>
        require(!signal.component.isInstanceOf[BlackBox], s"cannot look behind $signal")
        signal.foreachStatements(drivers += _)
        if (signal.isReg) drivers ++= Option(signal.clockDomain.reset)
      case port: MemPortStatement =>
        port.foreachDrivingExpression(drivers += _)
        port.mem.foreachStatements {
          case _: MemReadSync | _: MemReadAsync =>
          case write                            => drivers += write
        }
      case statement: Statement =>
        statement.foreachDrivingExpression(drivers += _)
        drivers ++= Option(statement.parentScope.parentStatement)
      case expression: Expression => expression.foreachDrivingExpression(drivers += _)
      case other => throw new IllegalArgumentException(s"cannot look behind $other")
    }
    drivers.toList
  }
}
