package bike.kem

import bike.kem.Step._
import bike.protocol.Kind

/** What a worker does for each kind of job. No step's length depends on the data, and the only
  * loops count the keys of a group. So a job's time depends only on public facts: the kinds, r, d
  * and t of the jobs in the core.
  *
  * @param inTile
  *   other workers share the units. So a job holds each only while it uses it, and its lists and
  *   elements wait in the worker until then. A lone worker sends them straight to the lanes, and only
  *   it has a hash unit.
  */
private[kem] class Programs(inTile: Boolean) {

  def of(kind: Kind): Seq[Step] = {
    val steps = kind match {
      case Kind.Invert     => invert
      case Kind.Multiply   => multiply
      case Kind.Decode     => decode(blackGrayFlip)
      case Kind.Keygen     => keygen
      case Kind.Encaps     => encaps(mu = None)
      case Kind.Decaps     => decaps(blackGrayFlip, mu = None)
      case Kind.EncapsV5_2 => encaps(Some(StartOfKey))
      case Kind.DecapsV5_2 => decaps(bikeFlip, Some(Mu))
      case Kind.DecodeV5_2 => decode(bikeFlip)
      case Kind.PublicKey  => publicKeys
    }
    if (inTile) steps else Hold(Shared.all: _*) +: steps.filterNot(_.isInstanceOf[Hold])
  }

  private def invert = Seq(Operand.to(C0)) ++ inverseOf(C0) :+ C0.to(Result)

  private def multiply =
    Seq(ReadPositions(Error), readFor(SlotA)) ++ errorTimesH ++ Seq(Hold(), C0.to(Result))

  private def decode(decoding: Seq[Step]) = Seq(
    readKey :+ readFor(SlotB),
    decoding,
    Seq(Hold(), Guess(0).to(Result), Guess(1).to(Result))
  ).flatten

  private def keygen = Seq(
    Operand.to(Message),
    Message.to(Seed()),
    Sample(H0),
    Sample(H1),
    Marks(0).to(Invert),
    Inverse.to(SlotA),
    Times(H1, SlotA).to(C0),
    C0.to(Result)
  )

  private def encaps(mu: Option[Place]) = Seq(
    Seq(Operand.to(Message), readFor(SlotA)),
    functionH(mu),
    functionL(Marks) :+ (Message + Digest).to(C1),
    errorTimesH,
    functionK(Message),
    Seq(C0.to(Result), C1.to(Result), Secret.to(Result))
  ).flatten

  private def decaps(decoding: Seq[Step], mu: Option[Place]) = Seq(
    readKey ++ Seq(Operand.to(Sigma), readFor(SlotB, RejectPadding), Operand.to(C1)),
    mu.map(Operand.to(_)).toSeq,
    decoding,
    functionL(Guess) :+ (C1 + Digest).to(Message),
    functionH(mu),
    Seq(0, 1).map(half => (Guess(half) + Marks(half)).to(RejectUnlessZero)),
    functionK(MessageOrSigma) :+ Secret.to(Result)
  ).flatten

  /** One inversion for all keys: that of the product of their h0. Multiplying it by the h0 of one
    * half of the keys leaves the inverse of the other half's product, and so on down to each key.
    * docs/hardware/throughput.md derives this.
    */
  private def publicKeys: Seq[Step] = {
    val gather = repeat(readKey ++ Seq(NextKey, AwaitOperand))(KeyFollows) :+ CloseGroup
    // `NextKey` swaps the slots' names, so each product is the next one's factor.
    val chain = loop(KeysLeft)(Seq(Enter(H0), Times(H0, SlotA).to(SlotB, Top), NextKey))
    val firstKeyOfNode = loop(Splits)(Descend +: chain) ++
      Seq(FirstKey, Enter(H1), Times(H1, SlotA).to(Top), Top.to(Result))

    Seq(
      gather,
      Seq(FirstKey, Hold(TheDecoder), One.to(SlotA)) ++ chain,
      inverseOf(Top) ++ Seq(Hold(TheDecoder), Top.to(SlotA)),
      firstKeyOfNode,
      loop(Unfinished)(Seq(Ascend, Top.to(SlotA)), chain, firstKeyOfNode)
    ).flatten
  }

  private def readKey = Seq(ReadPositions(H0), ReadPositions(H1))

  /** Reads an element into C0, on its way to a slot. */
  private def readFor(slot: Slot, more: Sink*) =
    Operand.to(Seq(C0) ++ Option.when(!inTile)(slot) ++ more: _*)

  /** Takes the decoder, and gives it the element that `readFor` read and a list. */
  private def takeDecoder(slot: Slot, list: Positions) =
    Hold(TheDecoder) +: Option.when(inTile)(C0.to(slot).entering(list)).toSeq

  private def inverseOf(place: Place) =
    Seq(Hold(TheInverter), place.to(Invert), Inverse.to(place), Hold())

  /** c0 = e0 + e1 · h. */
  private def errorTimesH =
    takeDecoder(SlotA, Error) ++ Seq(One.to(SlotB), Times(Error, SlotA).to(C0))

  /** H(m) in v5.1, and H(m, μ) in v5.2. */
  private def functionH(mu: Option[Place]): Seq[Step] =
    Seq(Message.to(Seed(last = mu.isEmpty))) ++ mu.map(_.to(Seed(first = false))) :+ Sample(Error)

  private def functionL(error: Int => Place) =
    Seq(error(0).to(Hash(first = true)), error(1).to(Hash(last = true)))

  private def functionK(message: Place) = Seq(
    message.to(Hash(first = true)),
    C0.to(Hash()),
    C1.to(Hash(last = true)),
    Digest.to(Secret)
  )

  private def blackGrayFlip =
    decoder(Seq(FirstPass, BlackPass, GrayPass) ++ Seq.fill(4)(PlainPass))(_ => Weigh())

  private def bikeFlip = decoder(Seq.fill(7)(PlainPass))(number => Weigh(thirds = number min 3))

  /** Decodes c0 into `Guess`, and leaves `Marks` zero. `weigh` is by the number of the pass. */
  private def decoder(passes: Seq[Pass])(weigh: Int => Weigh): Seq[Step] = {
    val syndrome = Times(H0, SlotB).to(FirstSyndrome, SlotA, weigh(0))
    val start = takeDecoder(SlotB, H0) :+ (if (inTile) syndrome.entering(H1) else syndrome)
    val updating = passes.indices.tail.flatMap { next =>
      flipAndUpdate(passes(next - 1), Option.when(passes(next) == PlainPass)(weigh(next)))
    }
    start ++ updating ++ Seq(flip(passes.last, H0, 0), flip(passes.last, H1, 1))
  }

  /** Slot A keeps the old syndrome until both halves have counted in it. */
  private def flipAndUpdate(pass: Pass, weigh: Option[Weigh]) = Seq(
    flip(pass, H0, 0),
    (FirstSyndrome + Times(H0, SlotB)).to(HalfSyndrome),
    flip(pass, H1, 1),
    (HalfSyndrome + Times(H1, SlotB)).to(SlotA +: weigh.toSeq: _*)
  )

  /** The first pass stores the gray set, and the gray pass, having used it, stores zeros. */
  private def flip(pass: Pass, list: Positions, half: Int): Move = {
    val marks = Option.when(pass == FirstPass || pass == GrayPass)(Marks(half))
    (Guess(half) + Marks(half) + Flips(pass, list, SlotA)).to(Seq(Guess(half), SlotB) ++ marks: _*)
  }
}
