package bike.kem

import bike.hash.SpongeMode
import bike.kem.Step._
import spinal.core._

/** What a worker needs for whole operations: its side of the hash unit, the marker behind the
  * sampler, and the choice between m′ and σ.
  */
private[kem] class Hashing(worker: Worker, config: KemConfig) extends Area {
  import worker.{bus, control, filling, job, starts, summing, wiper}

  private val link = worker.io.hash
  private val side = worker.banks(SideBank)
  import link.{message, order}

  order.start.valid := starts && control.hash.opens
  order.start.payload := Mux(control.hash.seeds, SpongeMode.shake256(), SpongeMode.sha3_384())

  val endsElement = bus.last && !control.mover.isBlock
  message.valid := bus.valid && control.hash.absorbs
  message.data := bus.fragment
  message.bytes := Mux(endsElement, (job.shape.lastBit >> 3) +^ 1, U(8))
  message.last := bus.last && control.hash.closes
  bus.ready.clearWhen(message.isStall)

  order.digests := starts && control.hash.digests
  when(control.hash.digests) {
    summing.digest := link.digest.payload
    summing.sum.valid.clearWhen(!link.digest.valid)
  }

  order.sample.valid := starts && control.filling.samples
  order.sample.n := (job.shape.r << control.filling.list.ofError.asUInt).resized
  order.sample.k := job.weightOf(control.filling.list).resized
  order.sample.fresh := !control.filling.list.ofH1

  val marker = new Marker(config, link.draws.fragment)
  marker.io.r := job.shape.r
  marker.io.inSecondHalf := control.filling.list.ofH1
  marker.io.wipe := wiper.active
  marker.io.draws << link.draws
  marker.io.word := side.bank.io.word
  filling.position.valid.setWhen(marker.io.position.valid)
  when(control.filling.samples) {
    filling.position.payload := marker.io.position.payload
    side.bank.io.used := True
    side.bank.io.address := marker.io.address
    side.bank.io.write << marker.io.write
  }

  /** No signal but the address of the message depends on this. */
  val rejected = RegInit(False)
  val padding = bus.fragment & ~RegNext(job.shape.lastWordMask)
  rejected.setWhen(bus.valid && control.rejects.unlessZero && bus.fragment.orR)
  rejected.setWhen(bus.valid && control.rejects.padding && bus.last && padding.orR)
  rejected.clearWhen(wiper.active)
  when(control.banks.readsSigmaIfRejected && rejected)(side.read.use.block := Sigma.block.get)
}
