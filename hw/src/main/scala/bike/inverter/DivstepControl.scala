package bike.inverter

import bike.fabric.{Logic, LutPair}
import spinal.core._
import spinal.lib._

/** Decides the s divsteps of the next sweep, d per cycle, while the current sweep goes on. They
  * depend only on delta and on the lowest s coefficients, which a sweep produces first.
  */
private class DivstepControl(config: DivstepConfig) extends Component {
  import config._

  val io = new Bundle {

    /** The lowest `spillWords` words of f and g, in order. */
    val lowWords = slave(Flow(Coefficients(wordBits)))

    /** Comes with the last of those words, if another sweep is wanted. */
    val start = in(Bool())

    /** Offered as soon as a sweep can no longer overtake the decisions, and taken to launch it. */
    val sweep = master(Event)
    val steps = out(Vec(Divstep(), stepsPerSweep))
    val deltaMinusOne = out(stepCountType)

    /** Forgets everything, and sets delta to its first value, -1. */
    val clear = in(Bool())
  }

  private val rounds = stepsPerSweep / controlStepsPerCycle

  /** Entry k is high k cycles after `start`. Round q is decided at q + 1 and stored at q + 2. */
  private val sinceStart = io.start +: Seq.fill(rounds + 1)(Reg(Bool()))
  for (k <- 1 to rounds + 1) sinceStart(k) := sinceStart(k - 1)

  private val running = Reg(Bool()).clearWhen(sinceStart(rounds)).setWhen(io.start)
  private val window = Reg(Coefficients(spillWords * wordBits))

  /** Delta is `magnitude + 1` if `positive`, and else `-magnitude`. In this form a swap, which
    * takes delta to 1 - delta, only clears `positive`.
    */
  private val positive = Reg(Bool())
  private val magnitude = Reg(UInt(stepCountType.getWidth - 1 bits))
  io.deltaMinusOne := (!positive ## Mux(positive, magnitude, ~magnitude)).asSInt

  /** One step within a cycle. The magnitude is added up only after all of them, so each is told
    * which of the small values it has: `isAt(j)` says that it is j.
    */
  private class Decision(before: Coefficients, wasPositive: Bool, isAt: Seq[Bool]) extends Area {
    val step = Divstep()
    step.add := before.g(0)
    step.swap := before.g(0) && wasPositive

    val grows = wasPositive && !step.add
    val shrinks = !wasPositive && !isAt.head
    val change = (shrinks ## (grows || shrinks)).asSInt
    val nowPositive = Mux(wasPositive, !step.add, isAt.head)
    val nowAt = isAt.indices.init.map { j =>
      Mux(grows, isAt.lift(j - 1).getOrElse(False), Mux(shrinks, isAt(j + 1), isAt(j)))
    }

    val (f, g) = step.applyTo(before, fabric)
    val after = Coefficients.of(f, g |>> 1)
  }

  private val decisions = Seq.iterate(
    new Decision(
      Coefficients.of(window.f.takeLow(stepsPerSweep), window.g.takeLow(stepsPerSweep)),
      positive,
      Seq.tabulate(controlStepsPerCycle)(magnitude === _)
    ),
    controlStepsPerCycle
  )(earlier => new Decision(earlier.after, earlier.nowPositive, earlier.nowAt))

  private def change(steps: Seq[Decision]) = steps.map(_.change).reduceBalancedTree(_ +^ _)

  /** A third step is decided too late to go through a carry chain, so the last chooses among sums. */
  private def nextMagnitude(): SInt = {
    def sum(last: Int) = magnitude.asSInt + last + change(decisions.init)
    val last = decisions.last
    if (controlStepsPerCycle <= 2) magnitude.asSInt + change(decisions)
    else Mux(last.grows, sum(1), Mux(last.shrinks, sum(-1), sum(0)))
  }

  when(running) {
    positive := decisions.last.nowPositive
    magnitude := nextMagnitude().asUInt.resized
  }

  private val loading = new Area {
    val shiftedIn = Coefficients.of(
      io.lowWords.f ## window.f.dropLow(wordBits),
      io.lowWords.g ## window.g.dropLow(wordBits)
    )
    val load = Logic(io.lowWords.valid)
    val (f, g) = LutPair(fabric)(
      load.select(Logic(shiftedIn.f.takeLow(stepsPerSweep)), Logic(decisions.last.after.f)),
      load.select(Logic(shiftedIn.g.takeLow(stepsPerSweep)), Logic(decisions.last.after.g))
    )
    when(io.lowWords.valid || running) {
      window.f := shiftedIn.f.dropLow(stepsPerSweep) ## f
      window.g := shiftedIn.g.dropLow(stepsPerSweep) ## g
    }
  }

  private val decided = RegNext(Vec(decisions.map(_.step)))
  private val steps = Vec.tabulate(stepsPerSweep) { index =>
    val round = index / controlStepsPerCycle
    RegNextWhen(decided(index % controlStepsPerCycle), sinceStart(round + 2))
  }
  io.steps := steps

  /** A sweep consumes u steps a cycle and we decide d, so we need this many cycles' start. */
  private val headStart =
    (0 until stepsPerSweep).map(index => index / controlStepsPerCycle - index / stepsPerStage).max
  private val offering = Reg(Bool()).clearWhen(io.sweep.ready).setWhen(sinceStart(headStart))
  io.sweep.valid := offering

  when(io.clear) {
    (Seq(running, offering, positive, window, decided, steps) ++ sinceStart.tail)
      .foreach(register => register := register.getZero)
    magnitude := 1
  }
}
