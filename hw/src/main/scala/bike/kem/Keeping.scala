package bike.kem

import bike.kem.Step._
import spinal.core._

/** What a worker needs in a tile: it keeps its lists until it holds a decoder, and walks the tree of
  * a group of keys.
  */
private[kem] class Keeping(worker: Worker, config: KemConfig) extends Area {
  import worker.io.port.operands
  import worker.{control, filling}

  val tree = new KeyTree(config.groupSize)
  tree.io.turn := control.group.turn.andMask(worker.starts)
  tree.io.clear := worker.wiper.active
  worker.decoding.swapped.setWhen(tree.io.swapped)

  private val conditions = Map[Condition, Bool](
    KeyFollows -> !operands.closes,
    KeysLeft -> tree.io.keysLeft,
    Splits -> tree.io.splits,
    Unfinished -> tree.io.unfinished
  )
  val holds = (control.jump.condition & B(Condition.all.map(conditions))).orR
  worker.sequencer.io.taken.setWhen(holds =/= control.jump.unless)

  worker.waits.setWhen(control.group.awaitsOperand && !operands.valid)
  operands.ready.setWhen(tree.io.turn(Turn.all.indexOf(CloseGroup)))

  for ((bank, number) <- worker.banks.zipWithIndex) for (site <- Seq(bank.read, bank.write)) {
    when(site.use.atTop) {
      site.use.used := tree.io.depth.msb === Bool(number == SideBank)
      site.use.column := tree.io.depth.resized
    }
  }

  val lists = new Lists(config)
  lists.io.key := tree.io.key.resized
  lists.io.ofH1 := control.filling.list.ofH1
  lists.io.open := filling.opens
  lists.io.write << filling.position
  lists.io.read := filling.takes && control.filling.enters
  lists.io.wipe := control.ends
  filling.keeps.setWhen(!control.filling.enters)
  filling.passes.setWhen(lists.io.read)
  worker.io.decoder.order.position.removeAssignments() << lists.io.found
  worker.clean.clearWhen(!lists.io.clean)
}
